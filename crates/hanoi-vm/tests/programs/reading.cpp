#include <iomanip>
#include <iostream>
#include <sstream>
#include <string>
using namespace std;

int main() {
    int n = 5, m = 5;
    long long wide;
    double real;
    char comma, word[16];
    string line, part;
    cin >> n;
    getline(cin, line);
    cout << n << '[' << line << "]\n";
    cin >> wide >> comma >> real;
    cin.ignore(100, '\n');
    cout << wide << comma << real << '\n';
    // A failed read gives 0, and the next leaves its variable alone.
    cin >> n;
    cout << n << cin.fail() << bool(cin >> m) << m << '\n';
    cin.clear();
    cin >> word;
    getline(cin, line);
    getline(cin, line);
    stringstream words(line);
    while (getline(words, part, ' ')) cout << setw(8) << left << part << '|';
    getline(cin, line);
    istringstream move(line);
    move >> n >> part >> m;
    ostringstream out;
    out << word << part << n + m << ' ' << fixed << setprecision(2) << 2.675;
    cout << out.str() << ' ' << out.str().size() << '\n';
    while (cin >> n) cout << n << ',';
    cout << cin.eof() << endl;
}
