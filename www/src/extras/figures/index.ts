// Figures for slides and handouts.

export { gif } from "./gif";
export { picture } from "./pictures";
export { worksheet } from "./worksheet";
