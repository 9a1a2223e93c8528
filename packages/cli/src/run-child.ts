import type { SpawnOptions } from 'node:child_process'
import { once } from 'node:events'
import spawn from 'cross-spawn'
import { InputError } from './input-error'
import { EXIT, type Terminal } from './terminal'

/** Runs another program, and resolves to its exit code. An interruption is passed on to it. */
export async function runChild(
  [command = '', ...args]: string[],
  { env, signal }: Pick<Terminal, 'env' | 'signal'>,
  { cwd, stdio = 'inherit' }: Pick<SpawnOptions, 'cwd' | 'stdio'> = {},
): Promise<number> {
  signal.throwIfAborted()
  const child = spawn(command, args, { cwd, env, stdio })
  const stop = (): void => void child.kill()
  signal.addEventListener('abort', stop)
  try {
    const [code] = await once(child, 'exit')
    return code ?? EXIT.failed
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw error
    throw new InputError(`Cannot run ${command}: it is not installed, or not on the PATH.`)
  } finally {
    signal.removeEventListener('abort', stop)
  }
}
