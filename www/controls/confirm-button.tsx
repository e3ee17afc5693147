import { Dialog } from "./dialog.tsx";
import { DialogButton } from "./dialog-button.tsx";

interface Props {
  label: string;
  question: string;
  /** What a yes will do. */
  consequence: string;
  yes: string;
  onConfirm: () => void;
  class?: string;
}

/** A button that asks before it acts. */
export function ConfirmButton({ question, consequence, yes, onConfirm, ...button }: Props) {
  return (
    <DialogButton {...button}>
      {(close) => (
        <Dialog title={question} onClose={close} confirm={{ label: yes, onConfirm }}>
          <p>{consequence}</p>
        </Dialog>
      )}
    </DialogButton>
  );
}
