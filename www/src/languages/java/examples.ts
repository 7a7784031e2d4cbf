import type { Examples } from "../language";
import { judge } from "./judge";

const starters: Examples["starters"] = {
  judge,
  list: `import java.util.*;

class Solution {
  List<int[]> moves = new ArrayList<>();

  void hanoi(int n, int src, int via, int dst) {
    if (n == 0) return;
    hanoi(n - 1, src, dst, via);
    moves.add(new int[] {src, dst});
    hanoi(n - 1, via, src, dst);
  }

  public int[][] solution(int n) {
    hanoi(n, 1, 2, 3);
    return moves.toArray(new int[0][]);
  }
}
`,
  mistake: `import java.util.*;

public class Main {
  static void hanoi(int n, char src, char via, char dst) {
    if (n == 0) return;
    hanoi(n - 1, src, dst, via);
    System.out.println(src + " -> " + dst);
    hanoi(n - 1, via, dst, src);
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int n = in.nextInt();
    hanoi(n, 'A', 'B', 'C');
  }
}
`,
  empty: `import java.util.*;

public class Main {
  static void hanoi(int n, char src, char via, char dst) {
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int n = in.nextInt();
    hanoi(n, 'A', 'B', 'C');
  }
}
`,
};

const gallery: Examples["gallery"] = {
  factorial: {
    input: "5",
    source: `import java.util.*;

public class Main {
  static long factorial(int n) {
    if (n == 0) return 1;
    return n * factorial(n - 1);
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int n = in.nextInt();
    System.out.println(factorial(n));
  }
}
`,
  },
  fibonacci: {
    input: "5",
    source: `import java.util.*;

public class Main {
  static int fib(int n) {
    if (n < 2) return n;
    return fib(n - 1) + fib(n - 2);
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int n = in.nextInt();
    System.out.println(fib(n));
  }
}
`,
  },
  gcd: {
    input: "252 105",
    source: `import java.util.*;

public class Main {
  static int gcd(int a, int b) {
    if (b == 0) return a;
    return gcd(b, a % b);
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int a = in.nextInt();
    int b = in.nextInt();
    System.out.println(gcd(a, b));
  }
}
`,
  },
  power: {
    input: "3 13",
    source: `import java.util.*;

public class Main {
  static long power(int x, int n) {
    if (n == 0) return 1;
    long half = power(x, n / 2);
    if (n % 2 == 0) return half * half;
    return half * half * x;
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int x = in.nextInt();
    int n = in.nextInt();
    System.out.println(power(x, n));
  }
}
`,
  },
  search: {
    input: "2 5 8 12 16 23 38 56 72 91\n38",
    source: `import java.util.*;

public class Main {
  static List<Integer> items =
    new ArrayList<>();
  static int goal;

  static int search(int low, int high) {
    if (low > high) return -1;
    int mid = (low + high) / 2;
    if (items.get(mid) < goal)
      return search(mid + 1, high);
    if (items.get(mid) > goal)
      return search(low, mid - 1);
    return mid;
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    while (in.hasNextInt())
      items.add(in.nextInt());
    goal = items.remove(items.size() - 1);
    System.out.println(search(0, items.size() - 1));
  }
}
`,
  },
  sort: {
    input: "5 2 6 1 4 3",
    source: `import java.util.*;

public class Main {
  static int[] sort(int[] items) {
    int n = items.length;
    if (n < 2) return items;
    int[] a = sort(
      Arrays.copyOfRange(items, 0, n / 2));
    int[] b = sort(
      Arrays.copyOfRange(items, n / 2, n));
    int[] merged = new int[n];
    int i = 0, j = 0;
    for (int k = 0; k < n; k++) {
      if (j == b.length ||
          (i < a.length && a[i] <= b[j]))
        merged[k] = a[i++];
      else merged[k] = b[j++];
    }
    return merged;
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    String[] words = in.nextLine().split(" ");
    int[] data = new int[words.length];
    for (int i = 0; i < data.length; i++)
      data[i] = Integer.parseInt(words[i]);
    data = sort(data);
    for (int i = 0; i < data.length; i++)
      System.out.print((i > 0 ? " " : "") + data[i]);
    System.out.println();
  }
}
`,
  },
  permutations: {
    input: "3",
    source: `import java.util.*;

public class Main {
  static int n;

  static void arrange(List<Integer> chosen) {
    if (chosen.size() == n) {
      String line = "";
      for (int item : chosen)
        line += item + " ";
      System.out.println(line.trim());
      return;
    }
    for (int item = 1; item <= n; item++) {
      if (chosen.contains(item)) continue;
      chosen.add(item);
      arrange(chosen);
      chosen.remove(chosen.size() - 1);
    }
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    n = in.nextInt();
    arrange(new ArrayList<>());
  }
}
`,
  },
  queens: {
    input: "4",
    source: `import java.util.*;

public class Main {
  static int n;
  static int[] queens;
  static int[][] board;

  static int place(int row) {
    if (row == n) return 1;
    int ways = 0;
    for (int col = 0; col < n; col++) {
      boolean safe = true;
      for (int r = 0; r < row; r++) {
        int gap = Math.abs(col - queens[r]);
        if (gap == 0 || gap == row - r)
          safe = false;
      }
      if (!safe) continue;
      queens[row] = col;
      board[row][col] = 1;
      ways += place(row + 1);
      board[row][col] = 0;
    }
    return ways;
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    n = in.nextInt();
    queens = new int[n];
    board = new int[n][n];
    System.out.println(place(0));
  }
}
`,
  },
};

export const examples = { starters, gallery };
