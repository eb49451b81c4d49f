// Shows that something waits for the late files. The markup is static/html/waiting.html.
import { find } from "../menu/page.js";

const FREEZE_SHOWN_AFTER_MS = 800;
const HOUR_MS = 3_600_000;

/** `status` has the `progress` and whether the last try `hasFailed`. Null puts the notice away. */
export function showWaiting(status) {
  find("#waiting").hidden = !status;
  find("#waiting").togglePopover?.(Boolean(status)); // Where the browser can, it goes above an open panel.
  if (!status) return;
  find("#waiting progress").setAttribute("value", status.progress);
  find('#waiting [data-status="fetching"]').hidden = status.hasFailed;
  find('#waiting [data-status="failed"]').hidden = !status.hasFailed;
}

/**
 * Has a notice appear whenever the page is frozen, until the function returned is called.
 * A frozen page can't start to show anything. But the browser goes on running an animation of opacity,
 * so one is always about to show the notice, and is wound back for as long as scripts run.
 */
export function warnOfFreezes() {
  const notice = find("#frozen");
  notice.hidden = false;
  const offset = FREEZE_SHOWN_AFTER_MS / HOUR_MS;
  const showing = notice.animate({ opacity: [0, 0, 1, 1], offset: [0, offset, offset * 1.2, 1] }, HOUR_MS);
  const winding = setInterval(() => (showing.currentTime = 0), FREEZE_SHOWN_AFTER_MS / 4);
  return () => {
    clearInterval(winding);
    showing.cancel();
    notice.hidden = true;
  };
}
