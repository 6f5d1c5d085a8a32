// The controls of ui/controls.py that scripts draw too.

/** @param {{ tone?: string } & React.ComponentProps<"button">} props */
export const Button = ({ tone = "plain", ...props }) => (
  <button type="button" className={`button ${tone}`} {...props} />
);

/** @param {{ text?: string | false }} props Without a text, there is no alert. */
export const Alert = ({ text }) =>
  text && (
    <p role="alert" className="alert">
      {text}
    </p>
  );
