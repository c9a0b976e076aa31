//! Every limit that a spec can pass. `docs/limits.md` says in full what each one counts.

/// Bytes in one file, and in all the files of one spec together.
pub const SOURCE_BYTES: usize = 16 << 20;
/// Files in one spec.
pub const FILES: usize = 256;
/// Specs in one Rust file that is read without rustc.
pub const SPECS: usize = 256;
/// Brackets of any kind inside one another, and files that `use` one another.
pub const NESTING: usize = 48;
/// Characters in a name.
pub const NAME_LENGTH: usize = 200;
/// Checks named by the attributes of one item, member, state or clause.
pub const ATTRIBUTES: usize = 32;
/// In the `was` attributes of one thing. A bridge has a name for each of its four parts' together.
pub const OLD_NAMES: usize = 8;
/// Operators applied one to the result of another, with every `let` written out.
pub const EXPRESSION_DEPTH: usize = 64;
/// Operators and operands in one expression, with every `let` written out.
pub const EXPRESSION_SIZE: usize = 2_000;
/// Parts of any kind in one spec, with everything that is named written out where it is used.
pub const EXPANDED_SIZE: usize = 1_000_000;
/// Items in one spec.
pub const ITEMS: usize = 4_096;
/// States in one item.
pub const STATES: usize = 2_000;
/// Requests in one item.
pub const REQUESTS: usize = 64;
/// Windows in one state.
pub const WINDOWS: usize = 32;
/// Fields in one event or request.
pub const FIELDS: usize = 64;
/// Choices in one `random`.
pub const CHOICES: usize = 1_000;
/// Marks in one clip, and `at` clauses in one state.
pub const CUES: usize = 128;
/// Members in one item, and values in one enum.
pub const MEMBERS: usize = 50_000;
/// Pairs of a state and a clip that it can play, in one item.
pub const PLAYS: usize = 65_000;
/// Steps of the guard solver for one item. What it has not decided by then is a warning.
pub const SOLVER_STEPS: u64 = 30_000_000;
/// Steps of the guard solver that each item takes without counting toward [`CHECK_STEPS`].
pub const FREE_STEPS: u64 = 50_000;
/// Steps of the guard solver for all the items of one spec, beyond the free ones of each.
pub const CHECK_STEPS: u64 = 100_000_000;
/// States that one promise is searched through.
pub const PROOF_STATES: u64 = 250_000;
/// Values of one input or variable that a proof tries at one instant.
pub const PROOF_VALUES: usize = 4_096;
/// Errors, and separately warnings, reported for one spec.
pub const DIAGNOSTICS: usize = 1_000;
/// Layers in one weapon or character.
pub const LAYERS: usize = 16;
/// Each `layer` of each slot in one loadout.
pub const SLOT_LAYERS: usize = 255;
/// Meters in one item.
pub const METERS: usize = 32;
/// Rows in one space.
pub const POINTS: usize = 32;
/// Sets of clips that the skins and random aliases of one space come to.
pub const MIXES: usize = 256;
/// Joints that one `mask` names.
pub const JOINTS: usize = 256;
/// Skins in one item.
pub const SKINS: usize = 64;
/// Rows in one table.
pub const ROWS: usize = 2_000;
/// Columns in one table.
pub const COLUMNS: usize = 32;
/// States and statements in one item, with every sequence written out.
pub const NODES: usize = 10_000;
/// Nodes in one behavior, with every subtree written out.
pub const TASKS: usize = 10_000;
/// Nodes of a behavior, or statements of a sequence, inside one another, through every `call`.
pub const TREE_DEPTH: usize = 96;
/// Slots in one loadout.
pub const SLOTS: usize = 64;
/// Seats in one roster.
pub const SEATS: usize = 255;
/// Variants in one spec.
pub const VARIANTS: usize = 4_096;
/// Bytes in one sheet of variants.
pub const SHEET_BYTES: usize = 2 << 20;
/// Bytes in a snapshot or a save that the command reads.
pub const STORED_BYTES: usize = 64 << 20;
/// Frames in one sprite, and separately in all its tags with every pass written out.
pub const SPRITE_FRAMES: usize = 32_768;
/// Bytes in one glTF or Aseprite file, and in all the buffers that it names together.
pub const ASSET_BYTES: usize = 1 << 30;
/// Bytes that the compressed and sparse data read from one glTF file unpack to.
pub const UNPACKED_BYTES: usize = 1 << 28;
/// Keyframes read from one glTF file, each counted once for every joint that it carries.
pub const KEYFRAMES: usize = 10_000_000;
