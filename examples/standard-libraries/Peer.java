import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A streaming peer: it answers describe and evaluate, one request a line. The JDK has no JSON
 * parser, and a pattern is enough for a flat list of numbers. For richer inputs, use the adapter.
 */
public final class Peer {
  private static final String DESCRIPTION =
      """
      {"schema_version":1,"functions":[{"name":"decode_utf8"}],"capabilities":["stream"]}""";
  private static final String INVALID =
      """
      {"valid":false,"input":null,"outcomes":[]}""";
  private static final String RESPONSE =
      """
      {"valid":true,"input":[%s],"outcomes":[{"implementation":"String","result":{"ok":"%s"}}]}""";
  private static final Pattern INPUT = Pattern.compile("\"input\"\\s*:\\s*(?:\\[([\\d,\\s]*)\\])?");

  private Peer() {}

  private static boolean has(String request, String key, String value) {
    return request.replace(" ", "").contains("\"" + key + "\":\"" + value + "\"");
  }

  private static String answer(String request) {
    Matcher input = INPUT.matcher(request);
    if (!input.find()) {
      return has(request, "operation", "describe") ? DESCRIPTION : INVALID;
    }
    String list = input.group(1);
    if (list == null || !has(request, "operation", "evaluate") || !has(request, "function", "decode_utf8")) {
      return INVALID;
    }
    String[] items = list.isBlank() ? new String[0] : list.strip().split("\\s*,\\s*");
    byte[] bytes = new byte[items.length];
    for (int i = 0; i < items.length; i++) {
      if (items[i].length() > 3 || Integer.parseInt(items[i]) > 255) {
        return INVALID;
      }
      bytes[i] = (byte) Integer.parseInt(items[i]);
    }
    String text = new String(bytes, StandardCharsets.UTF_8);
    String escaped = text.chars().mapToObj("\\u%04x"::formatted).collect(Collectors.joining());
    return RESPONSE.formatted(list, escaped);
  }

  public static void main(String[] args) throws IOException {
    var requests = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    for (String request = requests.readLine(); request != null; request = requests.readLine()) {
      System.out.println(answer(request));
    }
  }
}
