// The server's JSON API. The session is a cookie, which scripts never see.

export class ApiError extends Error {
  /** @param {string} message @param {number} status 0 when the server was not reached. */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

export const signedOut = () => new ApiError("You are signed out.", 401);

/**
 * @param {string} method
 * @param {string} path
 * @param {unknown} [body] Sent as JSON, unless it is a file.
 * @param {number} [patience] Milliseconds, for a request that is safe to give up and send again.
 * @returns {Promise<any>}
 */
export async function request(method, path, body, patience) {
  /** @type {RequestInit} */
  const init = { method, signal: patience ? AbortSignal.timeout(patience) : null };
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
  if (response.status === 401) {
    window.dispatchEvent(new Event("issen:unrecognised"));
    throw signedOut();
  }
  const detail =
    typeof answer.detail === "string" ? answer.detail : `The server answered ${response.status}.`;
  throw new ApiError(detail.charAt(0).toUpperCase() + detail.slice(1), response.status);
}

/** @param {string} path @param {number} [patience] */
export const get = (path, patience) => request("GET", path, undefined, patience);

/** @param {string} path @param {unknown} [body] @param {number} [patience] */
export const post = (path, body = {}, patience) => request("POST", path, body, patience);
