import { byId, create } from '../webview/dom';

/** The message stays until it is closed or replaced. */
export function tell(...sentences: string[]): void {
  byId('message-text').replaceChildren(...sentences.map((text) => create('p', {}, text)));
}

/** For an event's handler, whose failure nobody else would see. */
export const attempt = (work: Promise<unknown>): void =>
  void work.catch(({ message }: Error) => tell(`That could not be done: ${message}`));

/** Undefined if the reader gives up. */
export function choose<Choice>(
  question: string,
  choices: readonly Choice[],
  describe: (choice: Choice) => readonly [label: string, detail?: string],
): Promise<Choice | undefined> {
  const buttons = choices.map((choice, i) => {
    const [label, detail = ''] = describe(choice);
    return create('button', { value: String(i), className: 'choice' }, label, create('small', {}, detail));
  });
  const cancel = create('button', { value: '' }, 'Cancel');
  const form = create('form', { method: 'dialog' }, create('h2', {}, question), ...buttons, cancel);
  const dialog = create('dialog', { ariaLabel: question }, form);
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      dialog.remove();
      resolve(dialog.returnValue === '' ? undefined : choices[Number(dialog.returnValue)]);
    };
  });
}

/** Long enough for a browser that first asks where to save. */
const KEEP_URL_MS = 600_000;

export function download(name: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content], { type: 'application/octet-stream' }));
  create('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_URL_MS);
}
