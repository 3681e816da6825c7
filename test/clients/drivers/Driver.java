import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import hitbox.ApiClient;
import hitbox.ApiException;
import hitbox.model.Problem;
import java.io.File;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** Runs the script on standard input through the generated client. generated-clients.test.ts describes the format. */
public class Driver {
  private static final ObjectMapper JSON = new ApiClient().getObjectMapper();

  public static void main(String[] arguments) throws Exception {
    List<Object> results = new ArrayList<>();
    for (JsonNode step : JSON.readTree(System.in)) {
      try {
        results.add(step.has("operation") ? call(step) : roundTrip(step));
      } catch (Exception error) {
        results.add(Map.of("failure", error.toString()));
      }
    }
    JSON.writeValue(System.out, results);
  }

  private static Object call(JsonNode step) throws Exception {
    ApiClient client = new ApiClient();
    client.updateBaseUri(step.get("origin").asText());
    client.setRequestInterceptor(request -> request.header("Authorization", "Bearer " + step.get("key").asText()));
    Class<?> api = Class.forName("hitbox.api." + step.get("tag").asText() + "Api");
    // The longer overload takes headers too.
    Method method = Arrays.stream(api.getMethods())
        .filter(each -> each.getName().equals(step.get("operation").asText()))
        .min(Comparator.comparing(Method::getParameterCount))
        .orElseThrow();
    Object[] arguments = new Object[method.getParameterCount()];
    if (step.has("argument")) arguments[0] = JSON.treeToValue(step.get("argument"), method.getParameterTypes()[0]);
    try {
      Object answer = method.invoke(api.getConstructor(ApiClient.class).newInstance(client), arguments);
      if (!(answer instanceof File)) return answer;
      String text = Files.readString(((File) answer).toPath());
      Files.delete(((File) answer).toPath());
      return text;
    } catch (InvocationTargetException thrown) {
      ApiException error = (ApiException) thrown.getCause();
      if (error.getResponseBody() == null) throw error;
      return JSON.readValue(error.getResponseBody(), Problem.class);
    }
  }

  private static Object roundTrip(JsonNode step) throws Exception {
    return JSON.treeToValue(step.get("value"), Class.forName("hitbox.model." + step.get("type").asText()));
  }
}
