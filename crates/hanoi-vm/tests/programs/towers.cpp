// Classes, with new, destructors, operators and exceptions.
#include <iostream>
#include <stdexcept>
#include <string>
#include <vector>
using namespace std;

enum class Side { Left, Right };

struct Move {
    int from = 1, to = 3;
    bool operator==(const Move &other) const { return from == other.from && to == other.to; }
    Move operator+(Move other) const { return {from, other.to}; }
};

ostream &operator<<(ostream &out, const Move &move) { return out << move.from << "->" << move.to; }

class Tower {
    struct Node {
        int disk;
        Node *below;
        Node(int disk, Node *below = nullptr) : disk(disk), below(below) {}
    };
    string name;
    Node *top;

public:
    static int moves;
    explicit Tower(const string &name) : name(name), top(nullptr) { cout << '+' << name; }
    ~Tower() {
        while (top) pop();
        cout << '-' << name;
    }
    Tower &push(int disk);
    int pop() {
        if (!top) throw runtime_error(name + " is empty");
        Node *old = top;
        int disk = old->disk;
        top = old->below;
        delete old;
        return disk;
    }
    int operator[](int depth) const {
        Node *at = top;
        while (depth--) at = at->below;
        return at->disk;
    }
    void move(int n, Tower &to, Tower &via) {
        if (n == 0) return;
        this->move(n - 1, via, to);
        to.push(pop());
        moves++;
        via.move(n - 1, to, *this);
    }
};

int Tower::moves = 0;

Tower &Tower::push(int disk) {
    if (top && top->disk < disk) throw disk;
    top = new Node(disk, top);
    return *this;
}

void descend(int n) {
    Tower local(to_string(n));
    if (n == 0) local.pop();
    descend(n - 1);
}

int main() {
    Tower a("a"), b{"b"}, *c = new Tower("c");
    a.push(3).push(2).push(1);
    a.move(3, *c, b);
    cout << ' ' << Tower::moves << (*c)[2] << endl;
    try {
        c->push(9);
    } catch (const char *) {
        cout << "text";
    } catch (int disk) {
        cout << "too large: " << disk << endl;
    }
    try {
        descend(2);
    } catch (const exception &error) {
        cout << error.what() << endl;
    }
    try {
        vector<int>(2).at(2);
    } catch (out_of_range &error) {
        cout << error.what() << endl;
    }
    delete c;
    Move first, second{3, 2}, *many = new Move[2];
    int *zeros = new int[3]();
    cout << first + second << (first == many[1]) << zeros[2] << (Side::Left != Side::Right) << endl;
    delete[] many;
    delete[] zeros;
}
