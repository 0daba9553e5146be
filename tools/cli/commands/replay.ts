import { Drive } from "../../../src/sim/drive.ts";
import { decodeRecording, recordedDriver } from "../../../src/sim/recording/recording.ts";
import { loadHavok } from "../../host/havok.ts";
import { CommandFiles } from "../command-files.ts";
import { printResult, simulate } from "../headless.ts";
import { warn } from "../terminal.ts";

export async function replay(file: string, options: { telemetry?: string; json?: boolean }): Promise<void> {
  const files = new CommandFiles();
  const recording = decodeRecording(files.readBytes(file), file);
  const telemetry = options.telemetry ? files.claim("--telemetry", options.telemetry) : undefined;
  const drive = new Drive(recording.setup, { havok: await loadHavok() });
  const result = await simulate(drive, recordedDriver(recording), recording.ticks, telemetry);
  files.finish();
  if (result.stateHash !== recording.result.stateHash) {
    warn(
      `${file}: the replay ends with state hash ${result.stateHash}, but the recording has ${recording.result.stateHash}. ` +
        "It was made by a Skidpad with other physics, or has been edited. The result is that of the replay.",
    );
  }
  printResult(result, options.json);
}
