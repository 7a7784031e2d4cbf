// A SCORM 1.2 package of one page.

import { escapeHtml } from "../built-files";
import { loadPart } from "../parts";
import type * as Zip from "../zip/part";

/** The attribute by which the page knows that it is a package. */
export const PACKAGE_MARK = "data-scorm";

function manifest(title: string): string {
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="hanoi" version="1" xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2" xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
<metadata><schema>ADL SCORM</schema><schemaversion>1.2</schemaversion></metadata>
<organizations default="course"><organization identifier="course">
<title>${title}</title>
<item identifier="homework" identifierref="page" isvisible="true"><title>${title}</title></item>
</organization></organizations>
<resources>
<resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="index.html"><file href="index.html"/></resource>
</resources>
</manifest>
`;
}

export async function scormPackage(title: string, page: Blob): Promise<Blob> {
  const { zipOf } = await loadPart<typeof Zip>("zip");
  return zipOf({ "imsmanifest.xml": new Blob([manifest(escapeHtml(title))]), "index.html": page });
}
