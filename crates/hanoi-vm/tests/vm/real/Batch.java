import java.io.File;
import java.io.FileOutputStream;
import javax.tools.ToolProvider;

/** Compiles each file on its own, with one start of the JVM. Errors go to "errors" beside it. */
public class Batch {
    public static void main(String[] paths) throws Exception {
        for (String path : paths) {
            String folder = new File(path).getParent();
            File errors = new File(folder, "errors");
            String[] arguments = {"-encoding", "UTF-8", "-proc:none", "-cp", folder, "-d", folder, path};
            int status;
            try (var log = new FileOutputStream(errors)) {
                status = ToolProvider.getSystemJavaCompiler().run(null, log, log, arguments);
            }
            if (status == 0) errors.delete();
        }
    }
}
