/** Four digits are enough to say what a prior was. */
export const rounded = (text: string) =>
  text.replace(/\d+\.\d{5,}/g, (digits) => String(Number(Number(digits).toPrecision(4))));
