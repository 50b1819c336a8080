// The server's JSON API. The session is a cookie, which scripts never see.

export class ApiError extends Error {
  /** @param {string} message @param {number} status 0 when the server was not reached. */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/**
 * @param {string} method
 * @param {string} path
 * @param {unknown} [body] Sent as JSON, unless it is a file.
 * @returns {Promise<any>}
 */
export async function request(method, path, body) {
  /** @type {RequestInit} */
  const init = { method };
  if (body instanceof Blob) init.body = body;
  else if (body !== undefined) {
    init.body = JSON.stringify(body);
    init.headers = { "Content-Type": "application/json" };
  }
  let response, answer;
  try {
    response = await fetch(path, init);
    const text = await response.text();
    answer =
      text && response.headers.get("Content-Type")?.includes("json") ? JSON.parse(text) : text;
  } catch {
    throw new ApiError("The server cannot be reached.", 0);
  }
  if (response.ok) return answer;
  const detail =
    typeof answer.detail === "string" ? answer.detail : `The server answered ${response.status}.`;
  throw new ApiError(detail.charAt(0).toUpperCase() + detail.slice(1), response.status);
}

/** @param {string} path */
export const get = (path) => request("GET", path);

/** @param {string} path @param {unknown} [body] */
export const post = (path, body = {}) => request("POST", path, body);
