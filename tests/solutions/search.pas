{ A solution for the tests to change. }
program search;

const
  moves: array[1..6] of longint = (1, -1, 32, -32, 1024, -1024);

var
  cells: array[0..32767] of char;
  waiting, minutes: array[0..27000] of longint;
  levels, rows, columns, level, row, column: longint;
  line: string;

procedure explore;
var
  head, tail, move, next: longint;
begin
  head := 0;
  tail := 1;
  while head < tail do
  begin
    for move := 1 to 6 do
    begin
      next := waiting[head] + moves[move];
      if cells[next] = 'E' then
      begin
        writeln('Escaped in ', minutes[head] + 1, ' minute(s).');
        exit;
      end;
      if cells[next] = '.' then
      begin
        cells[next] := '#';
        waiting[tail] := next;
        minutes[tail] := minutes[head] + 1;
        inc(tail);
      end;
    end;
    inc(head);
  end;
  writeln('Trapped!');
end;

begin
  readln(levels, rows, columns);
  while levels + rows + columns > 0 do
  begin
    fillchar(cells, sizeof(cells), '#');
    for level := 1 to levels do
      for row := 1 to rows + 1 do
      begin
        readln(line);
        for column := 1 to length(line) do
        begin
          cells[level * 1024 + row * 32 + column] := line[column];
          if line[column] = 'S' then waiting[0] := level * 1024 + row * 32 + column;
        end;
      end;
    explore;
    readln(levels, rows, columns);
  end;
end.
