/** As opposed to pasted or dropped. A phone's keyboard pastes by inserting many characters at once. */
export function isTyped({ inputType, data, isComposing }: InputEvent): boolean {
  if (!inputType || inputType.startsWith("insertFrom")) return false;
  return isComposing || (data ?? "").length <= 1;
}
