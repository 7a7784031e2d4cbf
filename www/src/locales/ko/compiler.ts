import type { compiler as english } from "../en/compiler";
import { 로, 은, 을, 이 } from "./particles";

const q = (code: string): string => `“${code}”`;
const at = (code: string): string => (code ? `${q(code)}에서 ` : "");

const expected = (what: string) => (found: string) =>
  found
    ? `${q(found)} 앞에 ${이(what)} 빠졌습니다.`
    : `${이(what)} 와야 할 자리에서 코드가 끝납니다.`;

export const compiler: typeof english = {
  mistake: {
    strayCharacter: (character) =>
      /[‘’“”]/.test(character)
        ? `둥근 따옴표(${character})가 있습니다. 곧은 따옴표로 다시 입력하세요.`
        : `${q(character)} 문자는 문자열이나 주석 밖에 쓸 수 없습니다.`,
    unclosedText: () => "따옴표를 열고 같은 줄에서 닫지 않았습니다.",
    unclosedComment: () => "주석을 “*/”로 닫지 않았습니다.",
    unclosedBrace: () => "여기서 연 중괄호가 닫히지 않았습니다. 뒤쪽 어딘가에 “}”가 빠졌습니다.",
    badLiteral: (text) => `${은(q(text))} 올바른 숫자나 문자, 이스케이프가 아닙니다.`,
    badDirective: (text) => `${q(text)}에서 컴파일이 멈춥니다. 이 줄과 짝이 되는 줄을 확인하세요.`,
    missing: (sign, before) => `${before && `${q(before)} 뒤에 `}${이(q(sign))} 빠졌습니다.`,
    expectedValue: expected("값"),
    expectedName: expected("이름"),
    expectedType: expected("자료형"),
    misplaced: (word) =>
      `${은(q(word))} 여기에 올 수 없습니다. 앞쪽의 중괄호와 세미콜론을 확인하세요.`,
    undeclared: (name) => `${이(q(name))} 선언되지 않았습니다. 철자와 선언한 위치를 확인하세요.`,
    needsStd: (name) =>
      `${로(q(`std::${name}`))} 쓰거나, 맨 위에 “using namespace std;”를 넣으세요.`,
    needsImport: (name, line) => `${을(q(name))} 쓰려면 맨 위에 ${q(line)} 한 줄을 넣으세요.`,
    redeclared: (name) => `${은(q(name))} 이미 선언되어 있습니다.`,
    ambiguous: (name) =>
      `${은(q(name))} 표준 라이브러리에도 있는 이름이라 어느 쪽인지 구별할 수 없습니다. 변수 이름을 바꾸세요.`,
    undefined: (name) => `${q(name)} 함수를 선언하고 호출했지만 본문이 없습니다.`,
    noMember: (type, name) => `${q(type)}에는 ${q(name)} 멤버가 없습니다.`,
    private: (name) => `${은(q(name))} private이라서 그 클래스 안에서만 쓸 수 있습니다.`,
    needsObject: (name) =>
      `${은(q(name))} static이 아니라서 객체가 있어야 합니다. 객체를 만들거나 static으로 선언하세요.`,
    argumentCount: (name, takes, given) =>
      `${은(q(name))} 인자를 ${takes}개 받는데 ${given}개를 넘겼습니다.`,
    noOverload: (name, types) => `(${types}) 꼴의 인자를 받는 ${이(q(name))} 없습니다.`,
    mismatch: (has, needs) => `${q(needs)} 자료형이 필요한 자리에 ${q(has)} 값이 왔습니다.`,
    lossy: (has, needs) =>
      `${q(has)} 값을 ${q(needs)} 자료형으로 바꾸면 일부를 잃을 수 있습니다. 의도한 것이라면 앞에 ${을(`(${needs})`)} 붙이세요.`,
    badOperands: (operator, first, second) =>
      `${q(first)}${second && `, ${q(second)}`} 자료형에는 ${q(operator)} 연산자를 쓸 수 없습니다.`,
    notAssignable: (code) => `${은(q(code))} 상수이거나 변수가 아니라서 값을 바꿀 수 없습니다.`,
    notCallable: (code) => `${은(q(code))} 함수가 아니라서 호출할 수 없습니다.`,
    needsConstant: (code) => `${은(q(code))} 실행하기 전에 값이 정해지는 상수여야 합니다.`,
    missingReturn: (name) => `${은(q(name))} 어느 경우에나 값을 반환해야 합니다.`,
    unreachable: () => "이 문장에는 도달할 수 없습니다.",
    maybeUnset: (name) => `${q(name)}에 아직 값이 없을 수 있습니다. 선언할 때 초기화하세요.`,
    unhandled: (type) =>
      `${type} 예외가 날 수 있습니다. catch로 잡거나 메서드에 ${을(q(`throws ${type}`))} 붙이세요.`,
    unimplemented: (type, method) => `${q(type)} 클래스에 ${q(method)} 메서드를 구현해야 합니다.`,
    noMain: () =>
      "main 함수가 없고, 어느 함수를 어떤 값으로 호출할지도 알 수 없습니다. main을 만들어 함수를 호출하세요.",
  },
  unsupported: {
    named: (name) => `${은(q(name))} 여기서 지원하지 않습니다.`,
    fromHeader: (name, header) =>
      `${은(q(name))} 모르는 이름입니다. 오타가 아니라면 여기서 지원하지 않는 ${header} 헤더의 이름입니다.`,
    templates: () => "이런 형태의 템플릿은 여기서 지원하지 않습니다.",
    inheritance: () => "C++의 상속은 여기서 지원하지 않습니다.",
    copying: (type) =>
      `소멸자나 복사 생성자가 있는 ${q(type)} 객체의 복사는 여기서 지원하지 않습니다.`,
    reinterpreting: (holds, read) =>
      `${q(holds)} 값이 든 메모리를 ${q(read)} 자료형으로 읽는 것은 여기서 지원하지 않습니다.`,
    addresses: () => "주소나 객체의 해시를 출력하거나 숫자로 쓰는 것은 여기서 지원하지 않습니다.",
    hashOrder: (type) =>
      `${q(type)}의 순회는 라이브러리마다 순서가 달라서 여기서 지원하지 않습니다.`,
    mixedStreams: () =>
      "sync_with_stdio(false) 뒤에 cin, cout을 scanf, printf와 섞어 쓰면 순서가 정해지지 않아서 여기서 지원하지 않습니다.",
    nesting: (most) => `${most}겹보다 깊게 중첩된 코드는 여기서 지원하지 않습니다.`,
    expansion: (most) => `펼치면 토큰이 ${most}개를 넘는 매크로는 여기서 지원하지 않습니다.`,
    size: () => "이만큼 큰 공간이 필요한 프로그램은 여기서 지원하지 않습니다.",
  },
  fault: {
    index: (code, index, length) =>
      `${at(code)}인덱스가 범위를 벗어났습니다. 길이는 ${length}인데 인덱스가 ${index}입니다.`,
    null: (code) => `${at(code)}null인 값을 참조했습니다.`,
    freed: (code) => `${at(code)}이미 해제한 메모리를 썼습니다.`,
    dangling: (code) => `${at(code)}이미 끝난 호출의 지역 변수를 썼습니다.`,
    badFree: (code) => `${at(code)}할당한 적이 없거나 이미 해제한 메모리를 해제했습니다.`,
    unset: (code) => `${code ? q(code) : "변수"}에 값을 넣기 전에 읽었습니다.`,
    empty: (code) => `${at(code)}없는 원소에 접근했습니다. 컨테이너가 비었거나 끝에 닿았습니다.`,
    readOnly: (code) =>
      `${at(code)}읽기 전용인 문자열 리터럴을 고치려 했습니다. 배열에 복사해서 쓰세요.`,
    divideByZero: (code) => `${at(code)}0으로 나눴습니다.`,
    noResult: (code, name) => `${at(code)}값이 필요한데 ${q(name)} 함수가 return 없이 끝났습니다.`,
    format: (_, conversion, type) =>
      type
        ? `${q(conversion)} 서식은 ${q(type)} 자료형에 맞지 않습니다.`
        : `${q(conversion)} 서식에 넣을 값이 없습니다.`,
    needsAddress: (code) => `${at(code)}입력받을 변수 앞에 “&”가 빠졌습니다.`,
    assertion: (code) => `assert 조건이 거짓입니다${code && `: ${q(code)}`}.`,
    thrown: (code, type, message) =>
      `${code && `${at(code)}난 `}${type} 예외${message && `(${message})`}를 아무 데서도 잡지 않았습니다.`,
    endOfInput: () => "입력이 끝났는데 더 읽으려고 했습니다.",
  },
  remark: {
    overflow: () =>
      "값이 자료형의 범위를 넘었습니다(오버플로). gcc처럼 넘친 값 그대로 계속 실행했습니다.",
    halved: () => "64비트 값인데 32비트만 출력했습니다. “%lld”를 쓰세요.",
    unflushed: () =>
      "버퍼에 남은 내용이 출력되지 않은 채 끝났습니다. 마지막에 flush()나 close()를 호출하세요.",
    assignedInTest: (code) =>
      `${은(q(code))} 대입입니다. 비교하려면 ${로(q(code.replace("=", "==")))} 쓰세요.`,
    emptyBody: () => "“)” 뒤의 “;”에서 문장이 끝나서, 그다음 코드는 본문이 아닙니다.",
    noPower: () => "“^”는 거듭제곱이 아니라 XOR입니다. 2ⁿ은 (1 << n)으로 쓰세요.",
    slashN: () => "“/n”은 글자 그대로 출력됩니다. 줄바꿈은 “\\n”입니다.",
    addedSpace: (code) =>
      `${at(code)}' '는 숫자 32로 더해집니다. 이어 붙이려면 큰따옴표로 " "를 쓰세요.`,
    typeset: (sign) =>
      `${/[‘’“”]/.test(sign) ? "둥근 따옴표" : "빼기 대신 쓴 대시"}는 실제 컴파일러에서 오류가 납니다. 다시 입력하세요.`,
  },
  onlyDisks: "입력은 원판 수 하나뿐인데 더 읽으려고 했습니다.",
};
