// Requests to the server, each with the token.

const KEY = "virtual-suspect.trainer";

/** The server's own words on why it refused. The status is 0 if it did not answer. */
export class Refusal extends Error {
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

export const token = () => localStorage.getItem(KEY);

export const forgetToken = () => localStorage.removeItem(KEY);

/** Takes the token itself, or a link that holds it. */
export function keepToken(text) {
  const fragment = text.trim().split("#").at(-1).replaceAll("+", "%2B"); // a plus is no space here
  localStorage.setItem(KEY, new URLSearchParams(fragment).get("token") ?? text.trim());
}

export const linkFor = (address) => `${address}/trainer/#token=${encodeURIComponent(token())}`;

export async function ask(path, { method = "GET", body, seen } = {}) {
  if (!/^[!-~]+$/.test(token() ?? "")) throw new Refusal(401, "That is not this server's token.");
  const headers = { Authorization: `Bearer ${token()}`, ...(seen && { "If-None-Match": seen }) };
  const request = { method, headers, body: body && JSON.stringify(body), cache: "no-store" };
  const reply = await fetch(`api/${path}`, request).catch(() => null);
  if (reply?.ok || reply?.status === 304) return reply;
  const explained = reply?.headers.get("Content-Type")?.startsWith("text/plain");
  throw explained ? new Refusal(reply.status, await reply.text()) : new Refusal(0, "The server does not answer.");
}
