// Shows that something waits for the late files. The markup is static/html/waiting.html.
import { find } from "../menu/page.js";

/** `status` has the `progress` and whether the last try `hasFailed`. Null puts the notice away. */
export function showWaiting(status) {
  find("#waiting").hidden = !status;
  find("#waiting").togglePopover?.(Boolean(status)); // Where the browser can, it goes above an open panel.
  if (!status) return;
  find("#waiting progress").setAttribute("value", status.progress);
  find('#waiting [data-status="fetching"]').hidden = status.hasFailed;
  find('#waiting [data-status="failed"]').hidden = !status.hasFailed;
}
