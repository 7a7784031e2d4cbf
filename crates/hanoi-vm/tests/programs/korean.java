/* 하노이의 탑.
   The tests also spoil this file as blogs and Windows do. */
import java.io.*;

public class Main {
    static int 횟수 = 0; // 옮긴 횟수

    static void 하노이(int n, String 시작, String 보조, String 끝) {
        if (n == 0) return;
        하노이(n - 1, 시작, 끝, 보조);
        System.out.println(n + "번 원판: " + 시작 + " → " + 끝);
        횟수++;
        하노이(n - 1, 보조, 시작, 끝);
    }

    public static void main(String[] args) throws IOException {
        BufferedReader 입력 = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(입력.readLine());
        String 이름 = 입력.readLine();
        하노이(n, "왼쪽", "가운데", "오른쪽");
        System.out.printf("[%10s] %d %d %c%n", 이름, 이름.length(), 횟수, (char) ('가' + 1));
        System.out.println(이름.charAt(1) + 0 + " " + "😀".length() + 입력.readLine());
    }
}
