// A case's clock has no zone, so its times are read and written as UTC wherever the player is.

const format = (options) => new Intl.DateTimeFormat("en-US", { ...options, timeZone: "UTC" }).format;

export const DAY_MS = 24 * 60 * 60 * 1000;

/** The two ends of a span, in milliseconds. */
export const ends = ({ begin, end }) => [Date.parse(`${begin}Z`), Date.parse(`${end}Z`)];

export const midnightBefore = (time) => Math.floor(time / DAY_MS) * DAY_MS;

export const longDay = format({ weekday: "long", month: "long", day: "numeric" });
export const shortDay = format({ month: "short", day: "numeric" });
export const weekday = format({ weekday: "short" });
export const clock = (time) => format({ hour: "numeric", minute: "2-digit" })(time).toLowerCase();
