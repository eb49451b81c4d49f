// Reads the stored summary of a player's progress, which holds the figures for its own day and those to come.
const DAY_MS = 86_400_000;

/** The player's own date, as the days since 1970 began. */
export const today = (now = new Date()) => Math.floor((now.getTime() - now.getTimezoneOffset() * 60_000) / DAY_MS);

/** The figures for that day and number of players. Null if there is no summary that this release can read. */
export function figuresOn(day, text, players, version) {
  try {
    const summary = JSON.parse(text);
    const ahead = Math.min(Math.max(day - summary.day, 0), summary.days.length - 1);
    return summary.version === version ? { ...summary.days[ahead], ...summary.tables[players] } : null;
  } catch {
    return null;
  }
}
