import { PACKAGE_MARK } from "../kit/platforms/package";
import { Scorm } from "../kit/platforms/scorm";
import { splice } from "../kit/platforms/splice";
import type { Model } from "../tower/model";

/**
 * Only a package speaks SCORM, and only of its own homework: an element in someone else's package
 * would write over their score.
 */
export function platformsAround(host: HTMLElement): Model["platformsFor"] {
  const scorm = host.hasAttribute(PACKAGE_MARK) && new Scorm();
  const isOwn = (title: string, tasks: string): boolean =>
    title === (host.getAttribute("homework") ?? "") && tasks === host.getAttribute("tasks");
  return (title, tasks) => [
    ...(scorm && isOwn(title, tasks) ? [scorm] : []),
    ...(window.top === window ? [] : [splice]),
  ];
}
