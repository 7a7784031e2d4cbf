// The one example that is in the main script, since the editor opens on it.

export const judge = `import java.util.*;

public class Main {
  static void hanoi(int n, int src, int via, int dst) {
    if (n == 0) return;
    hanoi(n - 1, src, dst, via);
    System.out.println(src + " " + dst);
    hanoi(n - 1, via, src, dst);
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int n = in.nextInt();
    System.out.println((1 << n) - 1);
    hanoi(n, 1, 2, 3);
  }
}
`;
