-- Drives Neovim, set up as the manual says, through a diagnostic, a completion, a jump and a rename.
-- `.ci/editors` runs it in a copy of `examples/specs`, with the manual as its argument.

local manual = table.concat(vim.fn.readfile(arg[1]), "\n")
assert(loadstring(assert(manual:match("```lua\n(.-)```"))))()
vim.cmd("filetype on")

local function await(what, is_done)
  assert(vim.wait(60000, is_done, 10), "there is no " .. what)
  print("ok: " .. what)
end

local function go_to(pattern)
  vim.cmd("normal! gg")
  assert(vim.fn.search(pattern) > 0, pattern)
end

vim.cmd.edit("deathmatch.sinew")
local game = vim.api.nvim_get_current_buf()
await("server", function() return #vim.lsp.get_clients({ bufnr = game }) == 1 end)

go_to("when running -> jogging")
vim.cmd("substitute/-> jogging/-> jo/")
await("diagnostic", function()
  local found = vim.diagnostic.get(game)[1]
  return found and found.code == "unknown_name" and found.lnum == vim.fn.line(".") - 1
end)

go_to([[-> jo\zs;]])
local client = vim.lsp.get_clients({ bufnr = game })[1]
local cursor = vim.lsp.util.make_position_params(0, client.offset_encoding)
local choice = client:request_sync("textDocument/completion", cursor, 60000, game).result.items[1]
assert(choice.label == "jogging", choice.label)
vim.lsp.util.apply_text_edits({ choice.textEdit }, game, client.offset_encoding)
await("completion that mends it", function() return #vim.diagnostic.get(game) == 0 end)

go_to([[slot shotgun: \zsShotgun]])
vim.lsp.buf.definition()
await("jump", function() return vim.endswith(vim.api.nvim_buf_get_name(0), "cafu/shotgun.sinew") end)
assert(vim.api.nvim_get_current_line() == "pub weapon Shotgun {")

vim.lsp.buf.rename("Boomstick")
await("rename", function() return vim.api.nvim_get_current_line() == "pub weapon Boomstick {" end)
vim.cmd("silent wall")
assert(table.concat(vim.fn.readfile("deathmatch.sinew")):find("slot shotgun: Boomstick(", 1, true))
local check = vim.system({ "sinew", "expand", "deathmatch.sinew" }):wait()
assert(check.code == 0, check.stderr)
