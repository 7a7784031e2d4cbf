public class Main {
    public static void main(String[] args) {
        new Thread().start(); //! Named: new Thread()
    }
}
////
public class Main {
    public static void main(String[] args) {
        new java.io.File("moves.txt").exists(); //! Named
    }
}
////
import javax.swing.JOptionPane;
public class Main {
    public static void main(String[] args) {
        JOptionPane.showInputDialog("disks"); //! Named: JOptionPane
    }
}
////
public class Main {
    public static void main(String[] args) {
        "text".getClass().getMethods(); //! Named
    }
}
////
public class Main {
    public static void main(String[] args) {
        System.out.println(new int[2]); //! Addresses
    }
}
////
public class Main {
    public static void main(String[] args) {
        System.out.println("" + new Main()); //! Addresses
    }
}
////
import java.math.BigInteger;
public class Main {
    public static void main(String[] args) {
        BigInteger one = BigInteger.ONE;
        System.out.println(one.subtract(one) == BigInteger.ZERO); //! Named: BigInteger == BigInteger
    }
}
////
public class Main {
    public static void main(String[] args) {
        int[][] all = new int[40][];
        for (int at = 0; at < 40; at++) all[at] = new int[] {at % 3, at};
        java.util.Arrays.sort(all, (a, b) -> a[0] > b[0] ? 1 : -1); //! Named
    }
}
