import type { Language } from "../language";
import { INDENTED } from "../syntax";

export const pseudocode = {
  syntax: ({ listing }) => ({
    ...INDENTED,
    ...listing,
    define: (name, parameters) => `${name}(${parameters}):`,
    isBare: true,
  }),
} satisfies Language;
