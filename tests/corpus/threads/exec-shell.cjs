// exec goes through a shell and execFile does not.
const { promisify } = require('util');
const exec = promisify(require('child_process').exec);
const execFile = promisify(require('child_process').execFile);

const lines = [
  'echo hello   world',
  `echo "two  spaces" '$NAME' $NAME "\${NAME}s"`,
  'echo one; echo two && false || echo three',
  'printf "b\\na\\nc\\n" | sort | head -n 2',
  'printf "%s\\n" apple banana cherry | grep an | wc -l',
  'echo saved > note.txt; echo more >> note.txt; cat note.txt; wc -l < note.txt; ls',
  'echo oops >&2; exit 2',
  'cat missing.txt',
  'cat missing.txt 2>/dev/null || echo fallback',
  'NAME=Bo node -p "process.env.NAME + 1"',
  'node -e "console.log(1); console.error(2)" 2>&1',
];

(async () => {
  const env = { ...process.env, NAME: 'Ada' };
  for (const line of lines) {
    const { stdout, stderr, code } = await exec(line, { env }).catch((error) => error);
    console.log(JSON.stringify([stdout, stderr, code]));
  }
  console.log(await execFile('echo', ['hi; echo $NAME']));
  console.log(await execFile('echo', ['bytes'], { encoding: 'buffer' }));
  const { message, cmd, killed, signal } = await execFile('false').catch((error) => error);
  console.log({ message, cmd, killed, signal });
})();
