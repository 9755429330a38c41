// A case's clock has no zone, so its times are read and written as UTC wherever the player is.

const format = (options) => new Intl.DateTimeFormat("en-US", { ...options, timeZone: "UTC" }).format;

export const MINUTE_MS = 60 * 1000;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;

/** The two ends of a span, in milliseconds. */
export const ends = ({ begin, end }) => [Date.parse(`${begin}Z`), Date.parse(`${end}Z`)];

export const midnightBefore = (time) => Math.floor(time / DAY_MS) * DAY_MS;

export function daysOf(period) {
  const [begin, end] = ends(period);
  return Array.from({ length: Math.ceil((end - begin) / DAY_MS) }, (_, place) => begin + place * DAY_MS);
}

export const longDay = format({ weekday: "long", month: "long", day: "numeric" });
export const shortDay = format({ month: "short", day: "numeric" });
export const weekday = format({ weekday: "short" });
export const clock = (time) => format({ hour: "numeric", minute: "2-digit" })(time).toLowerCase();
export const hourOf = (time) => format({ hour: "numeric" })(time).toLowerCase();

// Some browsers put a narrow space before "pm", which nobody would type.
export const whereQuestion = (time) =>
  `Where were you on ${format({ month: "long", day: "numeric" })(time)} at ${clock(time).replace(/\s/, " ")}?`;
