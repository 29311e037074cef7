// Makes one Java file of a learner's program and the code that calls it. It needs Java 8, and only ASCII.

import { asAscii, bareCode, depthAt, replaceCode, spaces, withoutComments } from "./braces.js";
import { MANY_PRINTS, MAX_TEXT, NO_SOLUTION } from "./outcome.js";
import { CELL_OF_SHAPE, CHECK_MODULUS, jobLiterals, MAX_CRASHES, READY, WARM_UP_SPEC } from "./records.js";

export const JAVA_FILE = "Main.java";

const TYPE_HEAD = /\b(?:class|interface|enum|record)\s+([\p{L}\w$]+)/gu;
const HEADING = "/* Save as Main.java, run it, and copy all of its output. Your program keeps its line numbers. */ ";
/** `java Main.java` starts the first class in the file, and most online compilers want it to be `Main`. */
const MAIN = "public class Main { public static void main(String[] a) throws Exception { TerrainLadders.run(); } } ";

/** The program as a part of Main.java, and the names of its top-level types. @param {string} source */
function fitted(source) {
  let text = withoutComments(source);
  // Its package, and what it imports from the rest of its project or from a test library, are not there.
  text = replaceCode(text, /\bpackage\s+[^;\n]+;|\bimport\s+(?!\s|(?:static\s+)?javax?\.)[^;\n]+;/g, spaces);
  // A type's name becomes a file's, which some systems allow only in ASCII.
  const names = [...bareCode(text).matchAll(TYPE_HEAD)].map((head) => head[1]);
  const awkward = names.filter((name) => name === "Main" || /\P{ASCII}/u.test(name));
  awkward.forEach((name, i) => {
    const uses = new RegExp(`(?<![\\p{L}\\w$])${name.replaceAll("$", "\\$")}(?![\\p{L}\\w$])`, "gu");
    text = replaceCode(text, uses, () => `${name === "Main" ? name : "Type"}_${i}`);
  });
  text = replaceCode(text, /\bpublic\b/g, (word, depth) => (depth === 0 ? "" : word));

  const code = bareCode(text);
  const lastImport = [...code.matchAll(/\bimport\s[^;]+;/g)].at(-1);
  const start = lastImport ? lastImport.index + lastImport[0].length : 0;
  const [imports, rest] = [text.slice(0, start), text.slice(start)];
  const methodsOnly = [...code.matchAll(/\bsolution\s*\(/g)].some(({ index }) => depthAt(code, index) === 0);
  if (methodsOnly) return { text: `${imports}${MAIN}class Solution { ${rest} }`, types: ["Solution"] };

  const types = [...code.matchAll(TYPE_HEAD)].filter(({ index }) => depthAt(code, index) === 0).map((head) => head[1]);
  // People keep earlier attempts beside the class that the judge calls.
  types.sort((a, b) => Number(b === "Solution") - Number(a === "Solution"));
  return { text: imports + MAIN + rest, types };
}

/**
 * @param {string} source A text that `tidy` has been through.
 * @param {number} seed For the records' check digits.
 * @param {string[]} jobs With none, it reads them from its input, and goes on after any number of crashes.
 */
export function wrapJava(source, seed, jobs) {
  const { text, types } = fitted(source);
  const lines = text.split("\n").length;
  return asAscii(`${HEADING}${text.replace(/ +$/gm, "")}\n${caller(types, lines, seed, jobs)}`, "java");
}

/**
 * It imports nothing, so that it takes no name from the program.
 * @param {string[]} types @param {number} lines @param {number} seed @param {string[]} jobs
 */
const caller = (types, lines, seed, jobs) => String.raw`
// The rest makes grids, calls solution with fresh static fields for each, and prints what comes back.
class TerrainLadders extends ClassLoader {
    static final String[] TYPES = {${types.map((name) => `"${name}"`).join(", ")}};
    static final String PACKAGE = TerrainLadders.class.getName().replace("TerrainLadders", "");
    static final java.io.PrintStream OUT = System.out;
    static final java.util.Map<String, byte[]> BYTES = new java.util.HashMap<>();
    static volatile int running = -1, prints;
    static volatile String result;
    static TerrainLadders loader;
    static int printed;

    /** Whether a class of this loader can keep something from one call to the next. */
    boolean keepsState;

    static void run() throws Exception {
        java.io.BufferedReader in = new java.io.BufferedReader(JOBS.length == 0
            ? new java.io.InputStreamReader(System.in)
            : new java.io.StringReader(String.join("", JOBS).replace(',', '\n')));
        System.setIn(new java.io.ByteArrayInputStream(new byte[0]));
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            for (StackTraceElement[] stack : Thread.getAllStackTraces().values()) {
                boolean exits = java.util.Arrays.toString(stack).contains("System.exit");
                if (exits && running >= 0) print(running, "!" + lineOf(stack) + " System.exit was called");
            }
        }));
        OUT.println("${READY}");
        int crashes = 0;
        for (String line; (line = in.readLine()) != null && (JOBS.length == 0 || crashes < ${MAX_CRASHES}); ) {
            String[] words = line.split(" ");
            int[] job = new int[words.length];
            for (int i = 0; i < job.length; i++) job[i] = Integer.parseInt(words[i]);
            silence();
            running = job[0];
            result = null;
            Thread thread = new Thread(() -> result = attempt(job));
            thread.setDaemon(true);
            thread.start();
            thread.join(job[1]);
            boolean late = thread.isAlive();
            String body = late ? (prints >= ${MANY_PRINTS} ? "P" : "T") + job[1] : result == null ? "M" : result;
            running = -1;
            print(job[0], body);
            if (body.startsWith("!")) crashes++;
            if (late || JOBS.length > 0 && "MNL".indexOf(body.charAt(0)) >= 0) break;
        }
        OUT.println();
        OUT.flush();
        // The only way to stop a thread that never ends.
        Runtime.getRuntime().halt(0);
    }

    static void silence() {
        prints = 0;
        java.io.PrintStream nowhere = new java.io.PrintStream(new java.io.OutputStream() {
            public void write(int b) { prints++; }
            public void write(byte[] b, int from, int length) { prints++; }
        }) {
            public void print(String text) { prints++; }
            public void println(String text) { prints++; }
            public java.io.PrintStream format(String format, Object... values) { prints++; return this; }
        };
        System.setOut(nowhere);
        System.setErr(nowhere);
    }

    static void print(int index, String body) {
        String text = index + "_" + body.substring(0, Math.min(body.length(), ${MAX_TEXT}));
        text = text.replace('[', '(').replace(']', ')').replaceAll("[^ -~]+", " ");
        int check = ${seed};
        for (char c : text.toCharArray()) if (c != ' ') check = (check * 31 + c) % ${CHECK_MODULUS};
        OUT.print("[" + text + "_" + check + "]");
        if (JOBS.length == 0 || ++printed % 5 == 0) OUT.println();
        OUT.flush();
    }

    static String attempt(int[] job) {
        try {
            if (loader == null || loader.keepsState) loader = new TerrainLadders();
            java.lang.reflect.Method method = null;
            for (int i = 0; i < TYPES.length && method == null; i++) method = find(loader.loadClass(PACKAGE + TYPES[i]));
            if (method == null) return "N ${NO_SOLUTION}";
            method.setAccessible(true);
            boolean isStatic = java.lang.reflect.Modifier.isStatic(method.getModifiers());
            Object owner = isStatic ? null : create(method.getDeclaringClass());
            int[] warmUp = {${WARM_UP_SPEC.join(", ")}}, spec = java.util.Arrays.copyOfRange(job, 3, job.length);
            if (job[2] == 1) method.invoke(owner, make(warmUp), warmUp[2]);
            int[][] land = make(spec);
            long began = System.nanoTime();
            Object value = method.invoke(owner, land, spec[2]);
            long ms = (System.nanoTime() - began) / 1000000;
            if (!(value instanceof Number) || !Double.isFinite(((Number) value).doubleValue())) return "?" + value;
            return "=" + value + (ms > 0 ? "/" + ms : "");
        } catch (java.lang.reflect.InvocationTargetException | ExceptionInInitializerError | OutOfMemoryError error) {
            return failure(error);
        } catch (Throwable error) {
            return "L" + error;
        }
    }

    static String failure(Throwable error) {
        // Frees what the static fields hold.
        loader = null;
        while (error.getCause() != null) error = error.getCause();
        if (error instanceof OutOfMemoryError) {
            return Runtime.getRuntime().maxMemory() < 400 << 20 ? "Lthis Java has too little memory" : "M";
        }
        // Eclipse runs what does not compile.
        String kind = String.valueOf(error.getMessage()).startsWith("Unresolved compilation") ? "N" : "!";
        return kind + lineOf(error.getStackTrace()) + " " + error.toString().replaceFirst("^java\\.\\w+\\.", "");
    }

    static int lineOf(StackTraceElement[] stack) {
        String file = new Throwable().getStackTrace()[0].getFileName();
        for (StackTraceElement frame : stack) {
            int line = frame.getLineNumber();
            if (file != null && file.equals(frame.getFileName()) && line > 0 && line <= ${lines}) return line;
        }
        return 0;
    }

    static java.lang.reflect.Method find(Class<?> type) {
        for (java.lang.reflect.Method method : type.getDeclaredMethods()) {
            Class<?>[] takes = method.getParameterTypes();
            boolean fits = takes.length == 2 && takes[0] == int[][].class
                && (takes[1] == int.class || takes[1] == long.class || takes[1] == Integer.class);
            boolean isAbstract = java.lang.reflect.Modifier.isAbstract(method.getModifiers());
            if (fits && !isAbstract && method.getName().equals("solution")) return method;
        }
        for (Class<?> inner : type.getDeclaredClasses()) if (find(inner) != null) return find(inner);
        return null;
    }

    static Object create(Class<?> type) throws Exception {
        boolean inner = type.isMemberClass() && !java.lang.reflect.Modifier.isStatic(type.getModifiers());
        java.lang.reflect.Constructor<?> maker =
            inner ? type.getDeclaredConstructor(type.getDeclaringClass()) : type.getDeclaredConstructor();
        maker.setAccessible(true);
        return inner ? maker.newInstance(create(type.getDeclaringClass())) : maker.newInstance();
    }

    /** Defines the program's classes again, which gives them new static fields. */
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        ClassLoader usual = TerrainLadders.class.getClassLoader();
        boolean own = false;
        for (String type : TYPES) own |= name.equals(PACKAGE + type) || name.startsWith(PACKAGE + type + "$");
        if (!own) return usual.loadClass(name);
        Class<?> type = findLoadedClass(name);
        if (type != null) return type;
        for (java.lang.reflect.Field field : usual.loadClass(name).getDeclaredFields()) {
            int kind = field.getModifiers();
            boolean constant = java.lang.reflect.Modifier.isFinal(kind) && field.getType().isPrimitive();
            keepsState |= java.lang.reflect.Modifier.isStatic(kind) && !constant;
        }
        if (!BYTES.containsKey(name)) {
            try (java.io.InputStream in = usual.getResourceAsStream(name.replace('.', '/') + ".class")) {
                java.io.ByteArrayOutputStream bytes = new java.io.ByteArrayOutputStream();
                for (int b; (b = in.read()) >= 0; ) bytes.write(b);
                BYTES.put(name, bytes.toByteArray());
            } catch (java.io.IOException error) {
                throw new ClassNotFoundException(name, error);
            }
        }
        return defineClass(name, BYTES.get(name), 0, BYTES.get(name).length);
    }

    static int[][] make(int[] spec) {
        int shape = spec[0], n = spec[1], height = spec[2], top = spec[3], state = spec[4];
        int[][] land = new int[n][n], mirrored = new int[n][n];
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                int pick = ((state = state * 1664525 + 1013904223) >>> 12) / 1024 % 5;
                int value = (state = state * 1664525 + 1013904223) >>> 12;
                int beside = pick < 2 && c > 0 ? land[r][c - 1] : pick / 2 == 1 && r > 0 ? land[r - 1][c] : 0;
${CELL_OF_SHAPE}
                land[r][c] = mirrored[r][n - 1 - c] = cell;
            }
        }
        return spec[5] == 1 ? mirrored : land;
    }

    static final String[] JOBS = {
${jobLiterals(jobs)}
    };
}
`;
