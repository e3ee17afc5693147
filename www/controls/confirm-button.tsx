import { Dialog } from "./dialog.tsx";
import { DialogButton } from "./dialog-button.tsx";

interface Props {
  label: string;
  question: string;
  /** What a yes will do. */
  consequence: string;
  yes: string;
  onConfirm: () => void;
}

/** A button that asks before it acts. */
export function ConfirmButton({ label, question, consequence, yes, onConfirm }: Props) {
  return (
    <DialogButton label={label}>
      {(close) => (
        <Dialog title={question} onClose={close} confirm={{ label: yes, onConfirm }}>
          <p>{consequence}</p>
        </Dialog>
      )}
    </DialogButton>
  );
}
