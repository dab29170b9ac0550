-- For wrk: asks /solve for each position of a file in turn, and checks every reply against it.
local threads = {}

function setup(thread)
  table.insert(threads, thread)
end

local requests, expected, sent = {}, {}, 0
wrong = 0

function init(arguments)
  for line in io.lines(arguments[1]) do
    local moves = line:match('"pos": "(%d*)"')
    expected[line .. "\n"] = true
    table.insert(requests, wrk.format("GET", "/solve?pos=" .. moves))
  end
end

function request()
  sent = sent + 1
  return requests[sent % #requests + 1]
end

function response(status, headers, body)
  if status ~= 200 or not expected[body] then
    wrong = wrong + 1
  end
end

function done(summary, latency)
  local errors = summary.errors
  local failed = errors.connect + errors.read + errors.write + errors.timeout
  io.write(string.format(
    '{"replies": %d, "seconds": %f, "wrong": %d, "failed": %d, "p99_ms": %f}\n',
    summary.requests, summary.duration / 1e6, threads[1]:get("wrong"), failed,
    latency:percentile(99) / 1e3))
end
