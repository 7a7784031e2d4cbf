int main() {
    int n = 3 //! Missing: ; | 3
    return n;
}
////
int f(int n) { return n; }
int main() { return f(1; } //! Missing: ) | 1
////
int main() {
    return 1 ` 2; //! StrayCharacter: `
}
////
int main() {
    char *text = "open; //! UnclosedText
}
////
int main() {}
/* never closed //! UnclosedComment
////
int main() { //! UnclosedBrace
    if (1) {
    }
////
int n = 09; //! BadLiteral: 09
int main() {}
////
int main() {}
#endif //! BadDirective: #endif
////
#error stop //! BadDirective: #error
int main() {}
////
int main() {
    int n = 1 + ; //! ExpectedValue: ;
}
////
int main() {
    int 2; //! ExpectedName: 2
}
////
int main() {
    break; //! Misplaced: break
}
////
int main() {
    if (1); {}
    else {} //! Misplaced: else
}
////
int main() {
    for (int i = 0; i < 3; i++) {}
    return i; //! Undeclared: i
}
////
int main() {
    int n;
    int n; //! Redeclared: n
}
////
void f(void) {}
void f(void) {} //! Redeclared: f
int main() {}
////
void hanoi(int n);
int main() {
    hanoi(3); //! Undefined: hanoi
}
////
struct Peg { int top; };
int main() {
    struct Peg peg;
    peg.size = 1; //! NoMember
}
////
void hanoi(int n, int from, int to) {}
int main() {
    hanoi(3, 1); //! ArgumentCount: hanoi | 3 | 2
}
////
void f(void) {}
int main() {
    int n = f(); //! Mismatch: void | int
}
////
int main() {
    return 2.5 % 2; //! BadOperands
}
////
int main() {
    const int n = 1;
    n = 2; //! NotAssignable: n
}
////
int main() {
    int a[2], b[2];
    a = b; //! NotAssignable: a
}
////
int main() {
    int n = 1;
    n + 1 = 2; //! NotAssignable: n + 1
}
////
int main() {
    int n = 1;
    return 2 * n(3); //! NotCallable: n
}
////
int main() {
    int n = 1;
    switch (n) {
        case n: break; //! NeedsConstant: n
    }
}
////
int n = 3;
int all[n]; //! NeedsConstant: int all[n]
int main() {}
////
void mian(void) {} //! - NoMain
////
void hanoi(int n, int a, b, c) {} //! ExpectedType: b
int main() {}
