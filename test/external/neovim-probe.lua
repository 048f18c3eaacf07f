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

-- Lenses are resolved one by one, and a verdict may come last.
local lenses = await(function()
  local titles = vim.iter(vim.lsp.codelens.get({ bufnr = 0 }))
    :map(function(shown) return shown.lens.command and shown.lens.command.title end)
    :totable()
  return table.concat(titles):find('equivalent observationally') and titles or {}
end)

vim.api.nvim_win_set_cursor(0, { 5, 7 })
vim.cmd.normal('K')
local hover = await(function()
  local window = vim.b.lsp_floating_preview
  return window and vim.api.nvim_buf_get_lines(vim.api.nvim_win_get_buf(window), 0, -1, true) or {}
end)

io.stdout:write(vim.json.encode({ diagnostics = diagnostics, lenses = lenses, hover = hover }))
