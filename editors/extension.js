// Starts `sinew lsp` for `.sinew` files, and beside rust-analyzer for Rust files.

const vscode = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

/** @type {LanguageClient | undefined} */
let client;

/** @param {vscode.ExtensionContext} context */
async function start(context) {
  const command = vscode.workspace.getConfiguration("sinew").get("path", "sinew");
  // Windows looks for a command in the working folder first, so that must not be the project's.
  const server = { command, args: ["lsp"], options: { cwd: context.extensionPath } };
  client = new LanguageClient("sinew", "Sinew", server, {
    documentSelector: ["sinew", "rust"].map((language) => ({ scheme: "file", language })),
    middleware: {
      // VS Code takes a file's colours from only one server, and a Rust file's are rust-analyzer's.
      provideDocumentSemanticTokens: (document, token, next) =>
        document.languageId === "sinew" ? next(document, token) : null,
    },
  });
  try {
    await client.start();
  } catch {
    vscode.window.showErrorMessage(`Cannot run "${command} lsp". Install the sinew command, or set sinew.path.`);
  }
}

async function stop() {
  if (client?.needsStop()) {
    await client.dispose();
  }
  client = undefined;
}

/** @param {vscode.ExtensionContext} context */
async function activate(context) {
  const restart = () => stop().finally(() => start(context));
  context.subscriptions.push(
    vscode.commands.registerCommand("sinew.restart", restart),
    vscode.workspace.onDidChangeConfiguration((change) => change.affectsConfiguration("sinew.path") && restart()),
  );
  await start(context);
}

module.exports = { activate, deactivate: stop };
