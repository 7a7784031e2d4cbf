/** As opposed to pasted or dropped. A phone's keyboard pastes by inserting many characters at once. */
function isTyped({ inputType, data, isComposing }: InputEvent): boolean {
  if (!inputType || inputType.startsWith("insertFrom")) return false;
  return isComposing || (data ?? "").length <= 1;
}

/** A listener for a text area whose content is read: a correction by hand, or another text. */
export function onText(reader: Record<"edit" | "replace", (text: string) => void>) {
  return (event: InputEvent): void => {
    const { value } = event.target as HTMLTextAreaElement;
    if (isTyped(event)) reader.edit(value);
    else reader.replace(value);
  };
}
