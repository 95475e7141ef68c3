// Workbooks made for tests.
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';

export const zip = (parts) =>
  zipSync(Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)])));

export const partsOf = (bytes) =>
  Object.fromEntries(Object.entries(unzipSync(bytes)).map(([path, part]) => [path, strFromU8(part)]));

/** A cell is a number, a text, or its own XML. */
function cell(value) {
  if (typeof value === 'number') return `<c><v>${value}</v></c>`;
  return value.startsWith('<c') ? value : `<c t="inlineStr"><is><t>${value}</t></is></c>`;
}

export function workbook(sheets, merged = []) {
  const names = Object.keys(sheets);
  const link = (id, type) => `<Relationship Id="${id}" Type="x/${type}" Target="${id}.xml"/>`;
  const row = (cells, at) => (cells.length > 0 ? `<row r="${at + 1}">${cells.map(cell).join('')}</row>` : '');
  const merges = `<mergeCells>${merged.map((range) => `<mergeCell ref="${range}"/>`).join('')}</mergeCells>`;
  const sheet = (rows) => `<worksheet><sheetData>${rows.map(row).join('')}</sheetData>${merges}</worksheet>`;
  return zip({
    '_rels/.rels': link('xl/workbook', 'officeDocument'),
    'xl/workbook.xml': names.map((name, at) => `<sheet name="${name}" sheetId="9" r:id="s${at}"/>`).join(''),
    'xl/_rels/workbook.xml.rels':
      names.map((_, at) => link(`s${at}`, 'worksheet')).join('') + link('t', 'sharedStrings') + link('f', 'styles'),
    'xl/t.xml': '<sst><si><t/></si><si><r><t>R&amp;</t></r><r><t>D "&#xE9;"</t></r><rPh><t>no</t></rPh></si></sst>',
    'xl/f.xml':
      '<numFmts><numFmt numFmtId="164" formatCode="0.0&quot; ms%&quot;"/></numFmts>' +
      `<cellXfs>${[0, 9, 14, 164].map((id) => `<xf numFmtId="${id}"/>`).join('')}</cellXfs>`,
    ...Object.fromEntries(names.map((name, at) => [`xl/s${at}.xml`, sheet(sheets[name])])),
  });
}
