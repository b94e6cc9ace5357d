// Read with the table that is imported from the importer's `acme.json`.

func.func @valid(%x: f32, %buffer: !acme.buffer<4, f32>, %i: index) -> f32 {
  %sum = acme.add nearest %x, %x : f32
  %value, %done = acme.load eager %buffer[%i] {stride = 2} : !acme.buffer<4, f32>
  %product = acme.mul down %sum, %value : f32
  return %product : f32
}

func.func @invalid(%n: i32, %x: f32, %buffer: !acme.buffer<4, f32>) {
  // expected-error@+1 {{Number}}
  %0 = acme.add nearest %n, %n : i32
  // expected-error@+1 {{unknown-enum-case}}
  %1 = acme.add upward %x, %x : f32
  // expected-error@+1 {{stride}}
  %2:2 = acme.load %buffer[] {stride = 1} : !acme.buffer<4, f32>
  // expected-error@+1 {{unknown-operation}}
  %3 = acme.sub nearest %x, %x : f32
  return
}

// expected-warning@+1 {{missing-table}}
acme.kernel @main grid(2, 2) {
  // expected-error@+1 {{undefined-value}}
  %0 = acme.add nearest %nothing, %nothing : f32
}
