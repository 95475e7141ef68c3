// A SCORM 1.2 package of one page. It holds only kinds of file that every course system serves.
import { strToU8, zipSync } from 'fflate';
import { digest } from '../../page/work/digest.ts';
import { escapeMarkup } from '../../plot/svg.ts';

const PAGE = 'index.html';

const manifest = (title: string, identifier: string) => `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="${identifier}" version="1"
  xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
  xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>${escapeMarkup(title)}</title>
      <item identifier="activity" identifierref="page" isvisible="true">
        <title>${escapeMarkup(title)}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="${PAGE}">
      <file href="${PAGE}"/>
    </resource>
  </resources>
</manifest>
`;

/** The item's identifier must never change: when a package is replaced, Moodle deletes the work of any that has gone. */
export const scormZip = (title: string, fragment: string, page: string) =>
  zipSync({
    'imsmanifest.xml': strToU8(manifest(title, `ideal-observer-${digest(fragment).toString(36)}`)),
    [PAGE]: strToU8(page),
  });
