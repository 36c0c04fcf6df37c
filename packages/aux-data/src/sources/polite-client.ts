import { setTimeout as sleep } from "node:timers/promises";
import { reasonOf, SduError } from "@sdu/text";
import robotsParser from "robots-parser";
import { EnvHttpProxyAgent, fetch } from "undici";

export interface ClientOptions {
  /** The least seconds between two requests. A longer `Crawl-delay` outranks it. Default: 3. */
  readonly delay?: number;
  /** The seconds that a request may take. Default: 120. */
  readonly timeout?: number;
  /** How often a failed request is tried again. Default: 5. */
  readonly retries?: number;
  readonly signal?: AbortSignal;
}

/** A reply that trying again would not change. */
export interface Reply {
  readonly url: string;
  readonly status: number;
  readonly body: Buffer;
}

interface Robots {
  isAllowed(url: string, agent: string): boolean | undefined;
  getCrawlDelay(agent: string): number | undefined;
}

const AGENT = "sdu";
const MOST_REDIRECTS = 5;
/** Rather than wait longer than this many seconds, it stops: the work can be resumed. */
const LONGEST_WAIT = 3600;

/** An HTTP client that obeys robots.txt, a rate limit, `Retry-After` and the proxy variables. */
export class PoliteClient {
  readonly #dispatcher = new EnvHttpProxyAgent();
  readonly #robots = new Map<string, Robots>();
  #delay: number;
  #lastReply = -Infinity;

  constructor(private readonly options: ClientOptions = {}) {
    this.#delay = options.delay ?? 3;
  }

  /** Gets a page that a crawler may or may not be welcome to. */
  crawl(url: string): Promise<Reply> {
    return this.#follow(url, (next) => this.#checkRobots(next));
  }

  /** Gets one file that the user asked for by name, to which robots.txt does not apply. */
  download(url: string): Promise<Reply> {
    return this.#follow(url);
  }

  close(): Promise<void> {
    return this.#dispatcher.destroy();
  }

  async #follow(first: string, check?: (url: string) => Promise<void>): Promise<Reply> {
    let url = first;
    for (let hops = 0; hops <= MOST_REDIRECTS; hops++) {
      if (!URL.canParse(url) || !/^https?:/i.test(url)) {
        throw new SduError("INVALID_ARGUMENT", `"${url}" is not a web address.`, {
          remedy: "Start it with https://.",
        });
      }
      await check?.(url);
      const { location, ...reply } = await this.#request(url);
      if (reply.status < 300 || reply.status >= 400 || !location) return reply;
      url = new URL(location, url).href;
    }
    throw new SduError("NETWORK", `${first} redirects without end.`, {
      remedy: "Check the address.",
    });
  }

  async #checkRobots(url: string): Promise<void> {
    const address = new URL("/robots.txt", url).href;
    let robots = this.#robots.get(address);
    if (!robots) {
      // By RFC 9309, a 4xx reply allows everything, and a failure allows nothing: that one throws.
      const { status, body } = await this.download(address);
      // Its types describe an ES module, but it is CommonJS.
      const parse = robotsParser as unknown as (url: string, text: string) => Robots;
      robots = parse(address, status === 200 ? body.toString() : "");
      this.#robots.set(address, robots);
      this.#delay = Math.max(this.#delay, robots.getCrawlDelay(AGENT) ?? 0);
    }
    if (robots.isAllowed(url, AGENT) !== false) return;
    throw new SduError("NETWORK", `${address} does not allow ${url}.`, {
      remedy: "Ask the site for its data, or use another source.",
    });
  }

  async #request(url: string): Promise<Reply & { location: string | null }> {
    const { timeout = 120, retries = 5, signal } = this.options;
    let wait = 0;
    for (let attempt = 0; ; attempt++) {
      const due = this.#lastReply + 1000 * Math.max(this.#delay, wait);
      const pause = Math.max(0, Math.ceil(due - performance.now()));
      // A timer that is aborted throws an error of its own, and not the signal's reason.
      await sleep(pause, undefined, { signal }).catch(() => signal?.throwIfAborted());
      wait = Math.min(60, Math.max(this.#delay, 0.1) * 2 ** attempt);
      const deadline = AbortSignal.timeout(Math.ceil(1000 * timeout));
      let problem: string;
      try {
        const response = await fetch(url, {
          dispatcher: this.#dispatcher,
          headers: { "user-agent": `${AGENT} (acronym research)` },
          redirect: "manual",
          signal: signal ? AbortSignal.any([signal, deadline]) : deadline,
        });
        const { status, headers } = response;
        const body = Buffer.from(await response.arrayBuffer());
        if (status < 500 && status !== 429)
          return { url, status, body, location: headers.get("location") };
        wait = secondsUntil(headers.get("retry-after")) ?? wait;
        problem = `HTTP ${status}${wait > LONGEST_WAIT ? `, and a wait of ${Math.round(wait)} s` : ""}`;
      } catch (error) {
        signal?.throwIfAborted();
        problem = deadline.aborted
          ? `timed out after ${timeout} s`
          : reasonOf((error as Error).cause ?? error);
      } finally {
        this.#lastReply = performance.now();
      }
      if (attempt < retries && wait <= LONGEST_WAIT) continue;
      throw new SduError("NETWORK", `${url} failed (${problem}).`, {
        remedy:
          "Check the connection and HTTPS_PROXY, and run the same command later: it goes on from here.",
      });
    }
  }
}

/** `Retry-After` is a number of seconds, or a date. */
function secondsUntil(header: string | null): number | undefined {
  if (header === null) return undefined;
  const seconds = /^\d+$/.test(header.trim())
    ? Number(header)
    : (Date.parse(header) - Date.now()) / 1000;
  return Number.isNaN(seconds) ? undefined : seconds;
}

/** The error for a reply that is not what the service is known to give. */
export function unrecognised({ url, status }: Reply, what: string): SduError {
  const problem =
    status === 200
      ? `${url}: the layout is not recognised (${what}).`
      : `${url} answered HTTP ${status}.`;
  return new SduError("NETWORK", problem, {
    remedy: "Open it in a browser: the site may have changed, or may be refusing programs.",
  });
}
