import { type Html, html } from "./ui";

export const headRow = (names: readonly unknown[]): Html =>
  html`<tr>${names.map((name) => html`<th scope="col">${name}</th>`)}</tr>`;

export const bodyRow = (name: unknown, cells: unknown[]): Html =>
  html`<tr><th scope="row">${name}</th>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`;
