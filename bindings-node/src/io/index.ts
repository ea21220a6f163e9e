/** Files, TCP, HTTP and server-sent events, without blocking. */

// The main module settles the order in which those that need each other are loaded.
import "../index.js";

export { type ClientOptions, ClientResponse, type EventOptions, HttpClient, HttpStatusError, type RequestOptions } from "./client.js";
export { Event, type Writable } from "./elements.js";
export { Files, type LineOptions } from "./files.js";
export { type ListenOptions, Server } from "./listener.js";
export { HttpRequestError, type Pairs } from "./port.js";
export { cors, type CorsOptions, type Filter, type Handler, HttpServer, Request, Response } from "./server.js";
export { Connection, type ConnectOptions, TcpClient, TcpServer } from "./tcp.js";
