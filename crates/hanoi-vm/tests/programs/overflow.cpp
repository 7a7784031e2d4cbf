// The marked lines get a note, and the run goes on as g++'s build does.
#include <iostream>
#include <vector>
using namespace std;

int main() {
    vector<int> fibonacci{0, 1};
    vector<long long> wide{0, 1};
    size_t none = 0;
    for (int i = 2; i <= 50; i++) {
        fibonacci.push_back(fibonacci[i - 1] + fibonacci[i - 2]); //! at 47
        wide.push_back(wide[i - 1] + wide[i - 2]);
    }
    int &last = fibonacci[46];
    last *= 2; //! through a reference
    cout << fibonacci[47] << ' ' << last << ' ' << wide[50] << ' ' << none - 1 << endl;
}
