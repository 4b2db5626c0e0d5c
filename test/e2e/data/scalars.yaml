# Everything that YAML readers disagree on, in an object that render passes through.
apiVersion: example.com/v1
kind: Scalars
metadata: {name: scalars}
booleans: [y, Y, yes, On, TRUE, n, No, OFF, yEs]
nulls: [~, null, NULL, nULL]
integers: [0, -7, +7, 0644, 0o17, 0x1F, -0x1f, 0b101, -0b101, 1_000, 0_8, 09, 0x, 9007199254740993]
floats: [1.5, .5, -.5, +1.5, 1e3, 1E+3, 2.0, 1., 1e-7, 1_0.5, .1_0, ._1, .1_, 1e999, 1e30, ., 1e, inf, 0x1p3]
text: [2001-12-14, 2001-12-14T21:59:43Z, 1:30, 1Gi, 100m, 1.2.3, =, "<<", "1", 'no', !!str 1, !own 1]
quoted: ["", " a", "a: b", "#", "---", "0b-1", "-_1", "a\tb", "\0", "é\u2028", "a\n", " a\n b", "a\n\n", "\n"]
keys: {on: 1, 0x10: 2, 1.50: 3}
base: &base {a: 1, b: 1}
merged: {a: 0, <<: [*base, {b: 2, c: 2, d: 2}], d: 3}
folded: >
  one
  two
