import { storedText } from '../../figures/storage.ts';

/** The name from which a student's own numbers are drawn. It leaves the browser only in a file of their work. */
export const studentName = storedText('ideal-observer:student');
