import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws Exception {
        try (var in = new BufferedReader(new InputStreamReader(System.in));
                BufferedWriter out = new BufferedWriter(new OutputStreamWriter(System.out))) {
            int n = Integer.parseInt(in.readLine().trim());
            out.write(n + "\n");
            out.write(65);
            out.newLine();
            System.out.println("before what is buffered");
            StringTokenizer tokens = new StringTokenizer(in.readLine(), ", ");
            out.write(tokens.countTokens() + " " + Long.parseLong(tokens.nextToken()) + " ");
            out.write(String.valueOf(Double.parseDouble(tokens.nextToken())));
            while (tokens.hasMoreTokens()) out.append(' ').append(tokens.nextToken());
            out.flush();

            Scanner scanner = new Scanner(in.readLine() + "\n" + in.readLine() + "\n");
            try {
                scanner.nextInt();
            } catch (InputMismatchException e) {
                System.out.println(" no number: " + scanner.next() + scanner.hasNextInt());
            }
            System.out.println(scanner.next() + scanner.nextInt() + "[" + scanner.nextLine() + "]");
            System.out.println(Arrays.toString(scanner.nextLine().split(" ")) + scanner.hasNext());
            for (String line; (line = in.readLine()) != null; ) out.write(line.split("\\s+").length + " ");
        }
    }
}
