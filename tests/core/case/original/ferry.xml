<story>
  <!-- The earlier dialect: no properties, no Subject, and the suspect first among the Agents. -->
  <entity><id>1</id><type>Person</type><value>Nuno</value></entity>
  <entity><id>2</id><type>Person</type><value>Célia</value></entity>
  <entity><id>3</id><type>Workplace</type><value>Boatyard</value></entity>
  <entity><id>4</id><type>City</type><value>Ilha</value><speech>in Ilha</speech></entity>
  <entity><id>5</id><type>TimeSpan</type><begin>1/03/2016T11:00:00</begin><end>1/03/2016T12:00:00</end></entity>
  <entity><id>6</id><type>TimeSpan</type><begin>1/03/2016T10:00:00</begin><end>1/03/2016T11:00:00</end></entity>
  <entity><id>7</id><type>TimeInstant</type><value>1/03/2016T12:15:00</value></entity>
  <entity><id>8</id><type>Action</type><value>Célia locked the gate</value></entity>
  <event>
    <id>1</id><real>true</real><accusatory>20</accusatory><action>Travel</action>
    <association relation="Time"><entity id="5"/></association>
    <association relation="Location"><entity id="4"/></association>
    <association relation="Agent"><entity id="1"/></association>
  </event>
  <event>
    <id>2</id><action>Speak</action><real>true</real><accusatory>0</accusatory>
    <association relation="Time"><entity id="6"/></association>
    <association relation="Location"><entity id="3"/></association>
    <association relation="Agent"><entity id="1"/></association>
    <association relation="Agent"><entity id="2"/></association>
  </event>
  <event>
    <id>3</id><action>See</action><real>true</real><accusatory>0</accusatory>
    <association relation="Time"><entity id="7"/></association>
    <association relation="Location"><entity id="4"/></association>
    <association relation="Theme"><entity id="8"/></association>
  </event>
  <goal>
    <description>Find out who locked the gate</description>
    <question><query><type>yes-no</type><condition><value>Nobody</value></condition></query></question>
  </goal>
</story>
