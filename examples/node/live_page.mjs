// A page that shows the lines of a file as they are written: node live_page.mjs FILE
// A browser that loses its connection goes on from the last line that it has.
import { Event, Files, HttpServer, Response } from "crossflux/io";

const PAGE = `<!doctype html>
<title>Live log</title>
<ol></ol>
<script>
  new EventSource("/lines").onmessage = ({ data }) => {
    document.querySelector("ol").appendChild(document.createElement("li")).textContent = data;
  };
</script>`;

/** @param {import("crossflux/io").Request} request */
function lines(request) {
  const seen = Number(request.headers["last-event-id"] ?? 0);
  const numbered = Files.follow(process.argv[2]).index().filter(([index]) => index >= seen);
  return Response.sse(numbered.map(([index, line]) => new Event(line, { id: index + 1, retry: 200 })));
}

const server = new HttpServer()
  .get("/", () => new Response(PAGE, { headers: { "content-type": "text/html; charset=utf-8" } }))
  .get("/lines", lines)
  .listen(Number(process.env.PORT ?? 0));
console.log(`listening on http://127.0.0.1:${server.port}`);
