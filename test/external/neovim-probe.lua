-- Prints, as JSON, what Neovim shows of the open file: its diagnostics, its lenses, and the hover on line 5.
local function await(find)
  local found
  assert(vim.wait(60000, function()
    found = find()
    return #found > 0
  end, 20), 'Neovim showed nothing in time')
  return found
end

local diagnostics = await(function()
  return vim.tbl_map(function(d) return { code = d.code, line = d.lnum + 1 } end, vim.diagnostic.get(0))
end)

-- Neovim resolves a lens as it draws it, which it never does without a screen.
local function titleOf(shown)
  local lens, client = shown.lens, vim.lsp.get_client_by_id(shown.client_id)
  for _ = 1, 100 do
    if lens.command and not vim.endswith(lens.command.title, '…') then break end
    lens = client:request_sync('codeLens/resolve', lens, 10000, 0).result
    vim.wait(20)
  end
  return lens.command.title
end

local lenses = vim.tbl_map(titleOf, await(function() return vim.lsp.codelens.get({ bufnr = 0 }) end))

vim.api.nvim_win_set_cursor(0, { 5, 7 })
vim.cmd.normal('K')
local hover = await(function()
  local window = vim.b.lsp_floating_preview
  return window and vim.api.nvim_buf_get_lines(vim.api.nvim_win_get_buf(window), 0, -1, true) or {}
end)

io.stdout:write(vim.json.encode({ diagnostics = diagnostics, lenses = lenses, hover = hover }))
