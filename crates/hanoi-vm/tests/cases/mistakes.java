public class Main {
    public static void main(String[] args) {
        int n = 3 //! Missing: ; | 3
        n++;
    }
}
////
public class Main {
    public static void main(String[] args) {
        int n = 1 ` 2; //! StrayCharacter: `
    }
}
////
public class Main {
    public static void main(String[] args) {
        String text = "open; //! UnclosedText
    }
}
////
public class Main { //! UnclosedBrace
    public static void main(String[] args) {
    }
////
public class Main {
    public static void main(String[] args) {
        long n = 3000000000; //! BadLiteral: 3000000000
    }
}
////
public class Main {
    public static void main(String[] args) {
        char peg = 'AB'; //! BadLiteral
    }
}
////
public class Main {
    public static void main(String[] args) {
        int n = 1 + ; //! ExpectedValue: ;
    }
}
////
public class Main {
    public static void main(String[] args) {
        Object it = new 3(); //! ExpectedType: 3
    }
}
////
public class Main {
    public static void main(String[] args) {
        continue; //! Misplaced: continue
    }
}
////
public class Main {
    public static void main(String[] args) {
        for (int i = 0; i < 3; i++) {}
        i++; //! Undeclared: i
    }
}
////
public class Main {
    public static void main(String[] args) {
        string text = ""; //! Undeclared: string
    }
}
////
public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in); //! NeedsImport: Scanner | import java.util.Scanner;
    }
}
////
public class Main {
    public static void main(String[] args) {
        int i = 0;
        for (int i = 0; i < 3; i++) {} //! Redeclared: i
    }
}
////
public class Main {
    public static void main(String[] args) {
        int[] all = {1};
        int n = all.size; //! NoMember: int[] | size
    }
}
////
class Peg { private int top; }
public class Main {
    public static void main(String[] args) {
        new Peg().top = 1; //! Private: top
    }
}
////
public class Main {
    void hanoi(int n) {}
    public static void main(String[] args) {
        hanoi(3); //! NeedsObject: hanoi
    }
}
////
public class Main {
    static void hanoi(int n, int to) {}
    public static void main(String[] args) {
        hanoi(3); //! ArgumentCount: hanoi | 2 | 1
    }
}
////
public class Main {
    static void f(int n) {}
    static void f(char peg) {}
    public static void main(String[] args) {
        f("text"); //! NoOverload
    }
}
////
public class Main {
    public static void main(String[] args) {
        char peg = "A"; //! Mismatch: String | char
    }
}
////
public class Main {
    public static void main(String[] args) {
        int n = 1;
        if (n = 0) {} //! Mismatch: int | boolean
    }
}
////
import java.util.*;
public class Main {
    public static void main(String[] args) {
        List<Integer> all = new ArrayList<>();
        String first = all.get(0); //! Mismatch: Integer | String
    }
}
////
public class Main {
    public static void main(String[] args) {
        int moves = Math.pow(2, 3) - 1; //! Lossy: double | int
    }
}
////
public class Main {
    public static void main(String[] args) {
        char peg = 'A';
        peg = peg + 1; //! Lossy: int | char
    }
}
////
public class Main {
    public static void main(String[] args) {
        boolean is = 1 < 2 < 3; //! BadOperands
    }
}
////
public class Main {
    public static void main(String[] args) {
        final int n = 1;
        n = 2; //! NotAssignable: n
    }
}
////
public class Main {
    public static void main(String[] args) {
        int n = 1;
        switch (n) {
            case n: break; //! NeedsConstant: n
        }
    }
}
////
public class Main {
    static int f(int n) {
        if (n > 0) return 1;
        else if (n <= 0) return 0;
    } //! MissingReturn: f
    public static void main(String[] args) {}
}
////
public class Main {
    public static void main(String[] args) {
        return;
        int n; //! Unreachable
    }
}
////
public class Main {
    public static void main(String[] args) {
        while (true) {}
        int n; //! Unreachable
    }
}
////
public class Main {
    public static void main(String[] args) {
        int n;
        if (args.length > 0) n = 1;
        n++; //! MaybeUnset: n
    }
}
////
import java.io.*;
public class Main {
    public static void main(String[] args) {
        new BufferedReader(new InputStreamReader(System.in)).readLine(); //! Unhandled: IOException
    }
}
////
class Disk implements Comparable<Disk> {} //! Unimplemented: Disk | compareTo
public class Main {
    public static void main(String[] args) {}
}
////
import java.util.*;
package hanoi; //! Misplaced: package
public class Main { public static void main(String[] args) {} }
