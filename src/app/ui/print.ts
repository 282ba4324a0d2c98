/** Opens the browser's print dialog on a whole HTML document, which may run no script. */
export function printHtml(html: string): void {
  document.getElementById('printed')?.remove();
  const frame = Object.assign(document.createElement('iframe'), {
    id: 'printed',
    className: 'unseen',
    title: 'The pages to print',
    inert: true,
    srcdoc: html,
  });
  frame.sandbox.add('allow-same-origin', 'allow-modals');
  frame.onload = () => void frame.contentDocument?.fonts.ready.then(() => frame.contentWindow?.print());
  document.body.append(frame);
}
